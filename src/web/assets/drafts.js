// What has been typed into forms and not yet sent. It outlasts a reload, and a visit to another page.

/** @type {(form: HTMLFormElement) => any[]} */
export const fieldsOf = (form) => [...form.querySelectorAll("input, select, textarea")];

export class Drafts {
  /** @param {import("./dom.js").Memory} memory */
  constructor(memory) {
    this.memory = memory;
    document.addEventListener("input", ({ target }) => this.#keep(target));
  }

  /** @returns {Record<string, Record<string, string>>} By the form's line, and then by field. */
  #all() {
    return this.memory.get("drafts") ?? {};
  }

  /** @param {any} field */
  #keep(field) {
    const line = field.form?.dataset.command;
    if (line === undefined || field.type === "password") return;
    field.isEdited = true;
    const all = this.#all();
    this.memory.set("drafts", { ...all, [line]: { ...all[line], [field.name]: field.value } });
  }

  /** @param {ParentNode} root */
  restore(root) {
    const all = this.#all();
    for (const form of root.querySelectorAll("form[data-command]")) {
      const draft = all[form.dataset.command] ?? {};
      for (const field of fieldsOf(form).filter(({ name, type }) => Object.hasOwn(draft, name) && type !== "hidden")) {
        const isOnOffer = !field.options || [...field.options].some(({ value }) => value === draft[field.name]);
        if (isOnOffer && !field.isEdited) [field.value, field.isEdited] = [draft[field.name], true];
      }
    }
  }

  /** @param {HTMLFormElement} form */
  discard(form) {
    const { [form.dataset.command]: sent, ...others } = this.#all();
    this.memory.set("drafts", others);
    form.reset();
    fieldsOf(form).forEach((field) => (field.isEdited = false));
  }

  forget() {
    this.memory.set("drafts", {});
  }
}

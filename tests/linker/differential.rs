//! Generated programs print what plain Rhai prints. `LINKER_SEEDS=100000` makes it a long search.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::module_resolvers::StaticModuleResolver;
use rhai::{Engine, Module, OptimizationLevel, Scope};

use crate::game;
use crate::generator::{Dialect, Program};

const SEEDS: u64 = 150;

fn printed_by_rhai(program: &Program) -> Result<String, Box<rhai::EvalAltResult>> {
    let printed = Rc::<RefCell<String>>::default();
    let (mut engine, mut modules, sink) = (Engine::new(), StaticModuleResolver::new(), printed.clone());
    engine.set_optimization_level(OptimizationLevel::None).set_max_expr_depths(0, 0).set_max_call_levels(200);
    engine.on_print(move |line| sink.borrow_mut().push_str(&format!("{line}\n")));
    for (name, code) in program.libraries(Dialect::Rhai) {
        modules.insert(name, Module::eval_ast_as_new(Scope::new(), &engine.compile(code)?, &engine)?);
        engine.set_module_resolver(modules.clone());
    }
    engine.run(&format!("{}\nanswer();", program.main(Dialect::Rhai)))?;
    Ok(printed.take())
}

fn difference(seed: u64) -> Option<String> {
    let program = Program::generate(seed);
    let folder = game(&program.main(Dialect::Satrap));
    for (name, code) in program.libraries(Dialect::Satrap) {
        folder.write(&format!("t/{name}.rhai"), code);
    }
    let expected = printed_by_rhai(&program).unwrap_or_else(|error| format!("Rhai's own fault: {error}\n"));
    let found = folder.run("./t", "run\n").err;
    assert!(!expected.is_empty());
    let same_lines = expected.lines().zip(found.lines()).take_while(|(one, other)| one == other).count();
    let [expected, found] = [&expected, &found].map(|printed| printed.lines().nth(same_lines));
    (expected != found)
        .then(|| format!("seed {seed}, in {}: {found:?} should be {expected:?}", folder.keep().display()))
}

#[test]
fn generated_programs_do_what_they_do_in_plain_rhai() {
    let seeds = std::env::var("LINKER_SEEDS").map_or(SEEDS, |count| count.parse().unwrap());
    let differences: Vec<String> = (0..seeds).filter_map(difference).take(10).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

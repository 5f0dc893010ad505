// Parts for `theme_shape`, and checks for the `check_theme` hook.

/// A shape that gives all of these keys one type.
fn each(keys, type) {
    let shape = #{};
    for key in keys { shape[key] = type; }
    shape
}

/// A shape that gives each key of a map one type, and the map's value if a theme leaves it out.
fn with_defaults(defaults, type) {
    let shape = #{};
    for key in defaults.keys() { shape[key] = type.or_else(defaults[key]); }
    shape
}

/// The shape of what `picture` draws a square with.
fn ink() {
    #{ glyph: text(), color: color() }
}

/// Reports each of a map's inks whose glyph is not one character. `path` is where the theme has the map.
fn check_glyphs(path, inks) {
    for name in inks.keys() {
        if inks[name].glyph.len() != 1 { theme_fault(`${path}.${name}.glyph`, "expected one character."); }
    }
}

/// Reports the list or map at `path` if it is empty.
fn need_some(path, entries) {
    if entries.len() == 0 { theme_fault(path, "list at least one."); }
}

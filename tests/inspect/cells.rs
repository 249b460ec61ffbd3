//! What the cells say, read from `--json`.

use crate::run::*;

/// Each cell as `Trait Type method runs`.
fn cells_at(files: &[(&str, &str)], path: &str) -> Vec<String> {
    let folder = folder_with(files);
    let mut command = command();
    // With no cargo and no rustc to find, it cannot have run them.
    command.args(["inspect", "--json", path]).env("PATH", "");
    let run = finish(command.current_dir(&folder));
    let cell = |row: &serde_json::Value| {
        let words = ["trait", "type", "method", "runs"].map(|key| row[key].as_str().unwrap());
        words.join(" ")
    };
    let written = walkdir::WalkDir::new(&folder).into_iter().flatten();
    assert_eq!(
        written.filter(|entry| entry.path().is_file()).count(),
        files.len()
    );
    run.prints("").json().iter().map(cell).collect()
}

fn cells(code: &str) -> Vec<String> {
    cells_at(&[("a.rs", code)], "a.rs")
}

#[test]
fn a_plain_method_is_no_override() {
    let code = "trait T { fn m(&self) {} } struct A; impl A { fn m(&self) {} } impl T for A {}";
    assert_eq!(cells(code), ["T A m default"]);
}

#[test]
fn generic_blanket_and_boxed_impls_are_spelt_as_written() {
    let code = "trait T { fn m(&self) {} } trait U { fn n(&self) {} } struct Logged<P>(P);
        impl<P: T> T for Logged<P> { fn m(&self) { self.0.m() } }
        impl T for Box<dyn T + '_> { fn m(&self) { (**self).m() } }
        impl<X: T> U for X { fn n(&self) { self.m() } }";
    assert_eq!(
        cells(code),
        [
            "T Logged<P> m forwarded",
            "T Box<dyn T> m forwarded",
            "U X n own"
        ]
    );
}

#[test]
fn a_path_is_given_only_where_two_names_would_be_the_same() {
    let code = "mod a { pub trait T { fn m(&self) {} } pub struct P; pub struct Q; }
        mod b { pub trait T { fn m(&self) {} } pub struct P; impl T for P { fn m(&self) {} } }
        use a::T as Renamed; impl Renamed for a::P {} impl Renamed for a::Q {}
        impl std::fmt::T for a::Q {}";
    assert_eq!(
        cells(code),
        ["a::T a::P m default", "a::T Q m default", "b::T b::P m own"]
    );
}

#[test]
fn a_generic_trait_has_a_column_for_each_impl() {
    let code = "trait To<X> { fn m(&self) {} } struct A;
        impl To<u8> for A {} impl To<i8> for A { fn m(&self) {} }";
    assert_eq!(
        cells(code),
        ["To A as To<u8> m default", "To A as To<i8> m own"]
    );
}

#[test]
fn enum_dispatch_forwards_whichever_item_names_the_other() {
    let code = "#[enum_dispatch(F)] trait T { fn m(&self) {} }
        #[enum_dispatch(T)] enum E { A } #[enum_dispatch] enum F { A(A) }";
    assert_eq!(cells(code), ["T E m forwarded", "T F m forwarded"]);
}

#[test]
fn what_a_macro_may_have_written_is_unknown() {
    let code = "trait T { fn m(&self) {} } struct A; struct B; struct C; #[derive(T)] struct D;
        macro_rules! inner { ($t:ty) => { impl $crate::T for $t {} } }
        macro_rules! outer { ($($t:ty),*) => { $(inner!($t);)* } }
        impl T for A { members!(); } #[delegate] impl T for B {} outer!(C);
        mod forgot_the_use { impl T for u8 {} }";
    let unknown = ["A", "B", "D", "C", "u8"].map(|ty| format!("T {ty} m unknown"));
    assert_eq!(cells(code), unknown);
}

#[test]
fn impls_that_depend_on_a_cfg_are_known_only_where_they_agree() {
    let code = "trait T { fn m(&self) {} fn n(&self) {} } struct A;
        #[cfg(unix)] impl T for A { fn m(&self) {} } #[cfg(not(unix))] impl T for A {}
        #[cfg(test)] mod tests { struct Mock; impl super::T for Mock {} }";
    assert_eq!(cells(code), ["T A m unknown", "T A n default"]);
}

#[test]
fn module_files_are_found_as_the_compiler_finds_them() {
    let files = [
        (
            "a.rs",
            "#!/usr/bin/env run\r\nmod b; mod x { #[path = \"odd.rs\"] mod y; } trait T { fn m(); }",
        ),
        ("b.rs", "\u{feff}mod r#in; #[path = \"a.rs\"] mod again;"),
        (
            "b/in/mod.rs",
            "fn f() { struct Inner; impl crate::T for Inner { fn m() {} } }",
        ),
        ("x/odd.rs", "impl super::super::T for () {}"),
    ];
    assert_eq!(
        cells_at(&files, "a.rs"),
        ["T Inner m own", "T () m unknown"]
    );
}

#[test]
fn a_module_that_is_declared_under_two_cfgs_is_read_once() {
    let files = [
        ("a.rs", "#[cfg(unix)] pub mod b; #[cfg(not(unix))] mod b;"),
        ("b.rs", "trait T { fn m() {} } impl T for u8 {}"),
    ];
    assert_eq!(cells_at(&files, "a.rs"), ["T u8 m default"]);
}

#[test]
fn a_workspace_is_read_across_its_crates() {
    let files = [
        (
            "Cargo.toml",
            "[workspace]\nmembers = ['crates/*']\ndependencies.the-core.path = 'crates/core'",
        ),
        ("crates/core/Cargo.toml", "package.name = 'the-core'"),
        (
            "crates/core/src/lib.rs",
            "mod t { pub trait T { fn m(&self) {} } } pub use t::*; pub struct A; impl T for A {}",
        ),
        (
            "crates/core/src/bin/tool.rs",
            "struct A; impl the_core::T for A { fn m(&self) {} }",
        ),
        (
            "crates/core/tests/left_out.rs",
            "struct C; impl the_core::T for C {}",
        ),
        (
            "crates/app/Cargo.toml",
            "package.name = 'app'\ndependencies.the-core.workspace = true",
        ),
        (
            "crates/app/src/main.rs",
            "use the_core::*; struct B; impl T for B {}",
        ),
    ];
    assert_eq!(
        cells_at(&files, "."),
        [
            "T B m default",
            "T the_core::A m default",
            "T tool::A m own"
        ]
    );
}

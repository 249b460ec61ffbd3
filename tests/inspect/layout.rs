//! The tables and the diagram, as they are shown.

use std::fs;

use regex_lite::Regex;

use crate::run::{command, finish, heirloom};

/// The tables and the diagram of a program.
fn shown(source: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), source).unwrap();
    let arguments = ["inspect", "main.rs", "--svg", "classes.svg"];
    let run = finish(command().args(arguments).current_dir(&folder));
    run.prints("trait ");
    let svg = fs::read_to_string(folder.path().join("classes.svg")).unwrap();
    (run.out, svg)
}

/// Each type overrides one method and holds two types, so that there are cycles.
fn large_program(types: usize, methods: usize) -> String {
    let defaults: String = (0..methods)
        .map(|method| format!("fn method_{method}(&self) {{}}"))
        .collect();
    let mut source = format!("trait Shape {{ {defaults} }} trait Solid: Shape {{}}");
    for ty in 0..types {
        let (method, next, far) = (ty % methods, (ty + 1) % types, ty * 7 % types);
        source += &format!(
            "struct Type{ty} {{ next: Box<Type{next}>, far: Vec<Type{far}> }}
             impl Shape for Type{ty} {{ fn method_{method}(&self) {{}} }}"
        );
    }
    source + "impl Solid for Type1 {} struct Scene(Vec<Box<dyn Shape>>);"
}

#[track_caller]
fn assert_fits(tables: &str) {
    for line in tables.lines() {
        // The only wide characters in these tests are Chinese.
        let wide = line.chars().filter(|&letter| letter >= '一').count();
        assert!(line.chars().count() + wide <= 80, "too wide: {line}");
        assert_eq!(line, line.trim_end());
    }
}

/// The numbers that each match of the pattern captures.
fn numbers(pattern: &str, svg: &str) -> Vec<[i32; 4]> {
    let pattern = Regex::new(&pattern.replace('#', r"(-?\d+)")).unwrap();
    let all = pattern.captures_iter(svg);
    all.map(|found| found.extract().1.map(|number| number.parse().unwrap()))
        .collect()
}

#[test]
fn thirty_types_fit_in_80_columns_with_every_cell() {
    for methods in [2, 9, 40] {
        let (tables, _) = shown(&large_program(30, methods));
        assert_fits(&tables);
        let (cells, _) = tables.split_once(" holds ").unwrap();
        let count = |word| cells.split_whitespace().filter(|&at| at == word).count();
        assert_eq!((count("own"), count("default")), (30, 30 * (methods - 1)));
    }
}

#[test]
fn many_types_with_few_methods_get_a_row_each() {
    let (tables, _) = shown(&large_program(30, 2));
    assert!(tables.contains("\nType29 default   own\n"), "{tables}");
}

#[test]
fn a_type_comes_right_after_its_base() {
    let (tables, _) = shown(
        "trait Pet { fn eat(&self) {} }
         struct Puppy(Dog); struct Dog; struct Cat;
         impl Pet for Puppy {} impl Pet for Dog {} impl Pet for Cat {}",
    );
    assert!(tables.contains("Dog      Puppy    Cat\n"), "{tables}");
}

#[test]
fn text_from_the_source_cannot_steer_a_terminal_or_break_the_picture() {
    let (tables, svg) = shown("trait Pet { fn eat(&self) {} } impl Pet for m!(\"\u{1b}[2J<&\") {}");
    assert!(tables.contains(r"\u{1b}[2J<&"), "{tables}");
    assert!(svg.contains(r"\u{1b}[2J&lt;&amp;"), "{svg}");
}

#[test]
fn long_and_wide_names_are_wrapped_and_not_cut() {
    let (method, ty) = ("z".repeat(100), "形".repeat(50));
    let (tables, svg) = shown(&format!(
        "trait Long {{ fn {method}(&self); }} impl Long for {ty} {{ fn {method}(&self) {{}} }}"
    ));
    assert_fits(&tables);
    assert_eq!(tables.matches('z').count(), 100);
    assert_eq!(tables.matches('形').count(), 50);
    assert_eq!(svg.matches('形').count(), 50);
}

#[test]
fn a_trait_without_methods_or_types_says_so() {
    let (tables, _) = shown("trait Tag {} impl Tag for u8 {} trait Idle { fn wait(&self); }");
    assert!(tables.contains("No methods. Implemented by u8"), "{tables}");
    assert!(tables.contains("No impl found. Methods: wait*"), "{tables}");
}

#[test]
fn the_diagram_marks_each_kind_of_method() {
    let (_, svg) = shown(
        "trait Pet { fn name(&self); fn eat(&self) {} fn play(&self) {} fn nap(&self) {} }
         struct Dog<P>(P);
         impl<P: Pet> Pet for &Dog<P> {
             fn name(&self) {}
             fn eat(&self) {}
             fn play(&self) { self.0.play() }
         }
         struct Cat;
         impl Pet for Cat { written_by_a_macro!(); }",
    );
    let text = Regex::new("<text [^>]*>([^<>]*)</text>").unwrap();
    let texts: Vec<_> = text
        .captures_iter(&svg)
        .map(|found| found[1].to_owned())
        .collect();
    let texts = texts.join(" ");
    for wanted in [
        "Pet ○ name ● eat ● play ● nap",
        "&amp;Dog&lt;P&gt; ● name ★ eat → play",
        "Cat ? all 4 methods",
        "★ override → forwarded ? unknown implements",
    ] {
        assert!(texts.contains(wanted), "wanted {wanted:?} in {texts:?}");
    }
}

#[test]
fn the_diagram_can_stand_inline_and_is_the_same_each_time() {
    let source = large_program(30, 3);
    let (_, svg) = shown(&source);
    assert!(svg.starts_with("<svg "));
    for unwanted in ["\n\n", "<style", " id=", " class="] {
        assert!(!svg.contains(unwanted), "it has {unwanted:?}");
    }
    assert_eq!(svg, shown(&source).1);
}

#[test]
fn no_arrow_runs_through_a_box() {
    let (_, svg) = shown(&large_program(30, 3));
    let outline = r##"<rect x="#" y="#" width="#" height="#" fill="none""##;
    let (boxes, lines) = (numbers(outline, &svg), numbers("M# #L# #", &svg));
    assert!(boxes.len() > 30 && lines.len() > 90);
    for [x1, y1, x2, y2] in lines {
        for [left, top, width, height] in &boxes {
            let meets_across = x1.max(x2) > *left && x1.min(x2) < left + width;
            let meets_down = y1.max(y2) > *top && y1.min(y2) < top + height;
            assert!(!(meets_across && meets_down), "from {x1} {y1} to {x2} {y2}");
        }
    }
}

#[test]
fn the_readme_and_the_manual_show_the_real_table() {
    let run = heirloom("inspect --trait Plane");
    // The pages leave out the heading, whose line number changes with any edit above the trait.
    let parts: Vec<_> = run.out.split("\n\n").collect();
    let [_, cells, holdings, legend] = parts[..] else {
        panic!("{run:#?}");
    };
    let readme = include_str!("../../README.md").replace('\r', "");
    assert!(
        readme.contains(&format!("```console\n{cells}\n```")),
        "{cells}"
    );
    let manual = include_str!("../../docs/book/inspect.md").replace('\r', "");
    let block = format!("```text\n{cells}\n\n{holdings}\n\n{legend}```");
    assert!(manual.contains(&block), "{block}");
}

//! Spellings from Python and Java that the phrasebook answers.

use rayon::prelude::*;

use crate::command::diagnose;
use crate::run::*;

/// Each line of `cases` is some code, `=>`, and what its first hint says, or `-` for no hint.
#[track_caller]
fn assert_hints(around: &str, cases: &str) {
    let fault = |case: &str| {
        let (code, wanted) = case.trim().rsplit_once(" => ").unwrap();
        let folder = folder_with(&[("port.rs", &around.replace("CODE", code))]);
        let run = diagnose(&folder, &["port.rs", "--message-format", "json"]);
        let rows = run.json();
        let notes = rows
            .iter()
            .flat_map(|row| row["children"].as_array().unwrap());
        let hint = notes
            .filter_map(|note| note["message"].as_str())
            .find(|note| note.starts_with("hint: "));
        let is_right = run.code == 1
            && hint.map_or(wanted == "-", |hint| wanted != "-" && hint.contains(wanted));
        (!is_right).then(|| format!("{code} gets {hint:?}"))
    };
    let faults: Vec<String> = cases.trim().par_lines().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

const FUNCTION: &str = "struct Dog { age: i32 }
fn walk(mut dog: Dog, mut dogs: Vec<Dog>, mut ages: Vec<i32>, name: String, mut n: i32, price: f64, ok: bool) {
    let mut toys = std::collections::HashMap::<i32, i32>::new();
    CODE
}";

#[test]
fn foreign_syntax_gets_its_row() {
    assert_hints(
        FUNCTION,
        r#"
        let rex = new Dog(3); => `T::new()`
        dogs.push(new Dog(3)); => `T::new()`
        let all = new ArrayList<>(); => `Vec::new()`
        let all = new int[5]; => `vec![0; n]`
        n++; => `i += 1;`
        ++n; => `i += 1;`
        dog.age++; => `i += 1;`
        ages[0]++; => `i += 1;`
        n--; => `i -= 1;`
        return ok ? n / 2 : n; => `return if c { a } else { b };`
        for (;;) { } => `loop`
        for (int i = 0; i < n; i++) { } => `for i in 0..n`
        for (let i = 0; i < n; i += 1) { } => `for i in 0..n`
        for (Dog other : dogs) { } => `for item in &items`
        if ok { } elif n > 1 { } => `else if`
        if ok { } elif (n > 1) { } => `else if`
        switch (n) { case 1: break; } => `match x
        do { n += 1; } while (n < 3); => `loop { }`
        if ok and n > 1 { } => `&&`
        if not ok { } => `&&`
        if n in ages { } => `v.contains(&x)`
        if n not in ages { } => `v.contains(&x)`
        let text = f"{n} dogs"; => `format!("{x}")`
        println!(f"{n} dogs"); => `format!("{x}")`
        int count = 0; => the name comes first
        String other = name; => the name comes first
        let double = lambda x: x * 2; => a closure
        "#,
    );
    assert_hints(
        "struct Dog;\ntrait Pet { fn age(&self) -> i32; }\nCODE",
        r#"
        impl Pet for Dog { @Override fn age(&self) -> i32 { 1 } } => with no annotation
        impl Dog { @staticmethod fn legs() -> i32 { 4 } } => a function with no `self`
        impl Dog { @property fn legs(&self) -> i32 { 4 } } => `fn name(&self)`
        impl Dog { def legs(self): return 4 } => `fn m(x: i32)
        impl Dog { void bark() { } } => `fn m(x: i32)
        struct Cat { int age; } => the name comes first
        fn feed(int grams) { } => the name comes first
        interface Named { } => `trait`
        class Cat { } => `struct A`
        import java.util.List; => `use`
        "#,
    );
}

#[test]
fn foreign_names_get_their_row() {
    assert_hints(
        FUNCTION,
        r#"
        let all: ArrayList<Dog>; => `Vec<T>`
        let all: List<Box<Dog>>; => `Vec<T>`
        let all = ArrayList::new(); => `Vec`
        let all: Map<String, i32>; => HashMap<K, V>
        let done: boolean; => `bool`
        let done = True; => `true`
        System.out.println("Rex"); => `println!
        print(name); => `println!
        len(dogs); => `v.len()`
        dogs.length; => `v.len()`
        name.length(); => `v.len()`
        dogs.size(); => `v.len()`
        dogs.isEmpty(); => `.is_empty()`
        dogs.add(dog); => `v.push(x)`
        dogs.append(dog); => `v.push(x)`
        toys.put(1, 2); => `map.insert(k, x)`
        toys.containsKey(1); => `contains_key`
        toys.items(); => `iter`
        name.equals("Rex"); => `a == x`
        name.upper(); => `.to_uppercase()`
        sum(ages); => `v.iter().sum::<i32>()`
        sorted(ages); => `v.sort()`
        enumerate(ages, 1); => `(1..).zip(&v)`
        "{}".format(n); => `format!
        n.toString(); => `x.to_string()`
        str(n); => `x.to_string()`
        String.valueOf(n); => `x.to_string()`
        int(name); => parse::<i32>()
        Integer.parseInt(name); => parse::<i32>()
        Math.sqrt(price); => `x.sqrt()`
        for i in range(n) { } => `for i in 0..n`
        input("Name? "); => `line.trim()`
        "#,
    );
}

#[test]
fn foreign_uses_of_types_and_variables_get_their_row() {
    assert_hints(
        FUNCTION,
        r#"
        dogs[n].age; => an index is a `usize`
        ages[-1]; => `v[v.len() - 1]`
        name[0]; => `text.chars().nth(i)`
        "Hello " + name; => `format!("a{}", x)`
        name + n; => `format!("a{}", x)`
        name.clone() + name; => `format!("a{}", x)`
        let other: String = "Rex"; => `"Ana".to_owned()`
        price * 2; => both numbers
        price * n; => both numbers
        n * 0.5; => both numbers
        ages = []; => `Vec::new()`
        format!("{dog.age}"); => every field and call after the text
        if ok { let size = 1; } else { let size = 2; } n = size; => `let x;` before
        n ** 2; => `x.pow(2)`
        ", ".join(ages); => `v.join(", ")`
        let mean: f64 = n / 2; => `a as f64 / b as f64`
        n / ages.len(); => `a as f64 / b as f64`
        "-" * 3; => `"-".repeat(n)`
        n = toys.get(&1, 0) + 1; => `map.get(&k).cloned().unwrap_or(0)`
        fn grow(days: i32) {} grow(); => write that value in the call
        "#,
    );
}

#[test]
fn an_ordinary_slip_gets_no_hint() {
    assert_hints(
        FUNCTION,
        r#"
        let total = sum + 1; => -
        let new = 1 let old = 2; => -
        let items = 1 let values = 2; => -
        let size = ages.len() as; => -
        for age in ages { n += age n += 1; } => -
        if ok { } else if { } => -
        let all: HashSet<i32>; => -
        let failure: Box<dyn Error>; => -
        dog.size(); => -
        n = 1 fn size() { } => -
        extern "C" { fn bark(); } => -
        price << 2; => -
        dogs.pusj(dog); => -
        let age: i32 = name; => -
        let x = ages[0] ages[1]; => -
        fn len() {} mod other { fn count() { len(); } } => -
        "#,
    );
}

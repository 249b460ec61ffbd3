// Only a method inside `impl Trait for Type` overrides. The same name elsewhere does not.

trait Plane {
    fn price(&self, _row: usize) -> u32 {
        100
    }
}

struct Avio;
impl Plane for Avio {}

struct AvioCat {
    first_class_rows: usize,
}

// In `impl AvioCat` this was an unrelated method that only shared the name.
impl Plane for AvioCat {
    fn price(&self, row: usize) -> u32 {
        if row < self.first_class_rows {
            300
        } else {
            100
        }
    }
}

fn main() {}

// `super()` runs the base's code on the whole object. Asking a held base does not.
//
// In Python:
//
//     class Avio:
//         def descriu(self): return f"{self.id}, classes: {self.classes()}"
//     class AvioCat(Avio):
//         def classes(self): return 2
//         def descriu(self): return super().descriu() + ", with a curtain"
//
// This port compiles, but an `AvioCat` says that it has one class. Move the default's body into a
// function `describe_plane(plane)`, and call that from both versions of `describe`. The tests check
// that:
// - an `Avio` is `A, classes: 1`, and an `AvioCat` is `C, classes: 2, with a curtain`;
// - `describe` can still be called on a `&dyn Plane`;
// - `describe_plane` takes a reference to any plane, a `&dyn Plane` too, and uses its overrides.

trait Plane {
    fn id(&self) -> &str;

    fn classes(&self) -> u8 {
        1
    }

    fn describe(&self) -> String {
        format!("{}, classes: {}", self.id(), self.classes())
    }
}

// TODO: Write `describe_plane`, and use it in both versions of `describe`.

struct Avio {
    id: String,
}

impl Plane for Avio {
    fn id(&self) -> &str {
        &self.id
    }
}

struct AvioCat {
    base: Avio,
}

impl Plane for AvioCat {
    fn id(&self) -> &str {
        self.base.id()
    }

    fn classes(&self) -> u8 {
        2
    }

    fn describe(&self) -> String {
        self.base.describe() + ", with a curtain"
    }
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    struct Jumbo;

    impl Plane for Jumbo {
        fn id(&self) -> &str {
            "J"
        }

        fn classes(&self) -> u8 {
            3
        }
    }

    #[test]
    fn the_override_adds_to_the_default() {
        let avio = |id: &str| Avio { id: id.to_owned() };
        assert_eq!(avio("A").describe(), "A, classes: 1");
        let cat = AvioCat { base: avio("C") };
        assert_eq!(cat.describe(), "C, classes: 2, with a curtain");
    }

    #[test]
    fn the_function_takes_any_plane() {
        let plane: &dyn Plane = &Jumbo;
        assert_eq!(describe_plane(plane), "J, classes: 3");
        assert_eq!(plane.describe(), "J, classes: 3");
    }
}

// `super()` runs the base's code on the whole object. Asking a held base does not.

trait Plane {
    fn id(&self) -> &str;

    fn classes(&self) -> u8 {
        1
    }

    fn describe(&self) -> String {
        describe_plane(self)
    }
}

// `?Sized` admits `dyn Plane`, and so the trait's own `Self`.
fn describe_plane<P: Plane + ?Sized>(plane: &P) -> String {
    format!("{}, classes: {}", plane.id(), plane.classes())
}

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
        // Passing `self`, not `self.base`, is what keeps `classes` overridden.
        describe_plane(self) + ", with a curtain"
    }
}

fn main() {}

// When you can list the types, an enum replaces the boxes. This project has enum_dispatch.

use enum_dispatch::enum_dispatch;

// This lets the macro see the trait's methods, the default included.
#[enum_dispatch]
trait Plane {
    fn rows(&self) -> u32;

    fn takings(&self) -> u32 {
        600 * self.rows()
    }
}

struct Avio {
    rows: u32,
}

impl Plane for Avio {
    fn rows(&self) -> u32 {
        self.rows
    }
}

struct AvioCat {
    rows: u32,
    first_class_rows: u32,
}

impl Plane for AvioCat {
    fn rows(&self) -> u32 {
        self.rows
    }

    fn takings(&self) -> u32 {
        600 * self.rows + 1200 * self.first_class_rows
    }
}

// This writes `impl Plane for AnyPlane`, and a `From` for each variant.
#[enum_dispatch(Plane)]
enum AnyPlane {
    Avio,
    AvioCat,
}

fn fleet() -> Vec<AnyPlane> {
    let cat = AvioCat {
        rows: 4,
        first_class_rows: 1,
    };
    vec![Avio { rows: 3 }.into(), cat.into()]
}

fn main() {}

//! `Deref` to the base, in the hope of becoming one.

use super::inheritance::advice;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (ty, write) = advice::subclass_in_place_of_its_base(case)?;
    ensure(case.outline.implements(&ty, "Deref"))?;
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, a subclass is welcome wherever its base is.",
        why: "`Deref` forwards method calls and references. It does not give a type its \
              base's traits, or make it that type.",
        write,
    })
}

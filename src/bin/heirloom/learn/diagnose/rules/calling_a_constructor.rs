use super::{Case, Lesson};

pub fn recognise(_: &Case) -> Option<Lesson> {
    None
}

//! A fleet with one `Vec` for each type of plane, and one `dyn` call for each `Vec`.
//!
//! `docs/book/grouping-by-type.md` has the same collection in a whole program.

use std::any::Any;

use heirloom::plane::Plane;

use crate::jobs::Job;

trait Group: Any {
    fn total(&self, job: Job) -> usize;
}

impl<P: Plane + 'static> Group for Vec<P> {
    fn total(&self, job: Job) -> usize {
        job.total(self, |plane| plane)
    }
}

#[derive(Default)]
pub struct Grouped {
    groups: Vec<Box<dyn Group>>,
}

impl Grouped {
    pub fn push<P: Plane + 'static>(&mut self, plane: P) {
        for group in &mut self.groups {
            let group: &mut dyn Any = group.as_mut();
            if let Some(planes) = group.downcast_mut::<Vec<P>>() {
                planes.push(plane);
                return;
            }
        }
        self.groups.push(Box::new(vec![plane]));
    }

    pub fn total(&self, job: Job) -> usize {
        self.groups.iter().map(|group| group.total(job)).sum()
    }
}

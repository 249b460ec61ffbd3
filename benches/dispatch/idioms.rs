//! What the book tells people to write: a shared object, and three ways to ask for a subclass.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use heirloom::plane::{AnyPlane, AvioCat, AvioRes, Plane};

use crate::case::Case;
use crate::fleets::{self, EVEN, MANY_PLANES, PLANES, SHORT_ROWS, with_plane};
use crate::jobs::is_first_class;
use crate::suite::Suite;

pub const ABOUT: &str = "`shared` asks each plane for its `category`, through a `Box` and through an \
    `Rc<RefCell<_>>`. `subclass` counts the planes that are reservable, which takes one call to \
    `as_reservable`, up to two downcasts, or a `match`. The number counts the shuffled planes.";

/// A plane that can be cast down.
trait Castable: Plane + Any {}

impl<P: Plane + Any> Castable for P {}

pub fn compare(suite: &mut Suite) {
    for count in [PLANES, MANY_PLANES] {
        let planes = fleets::shuffled(EVEN, count, SHORT_ROWS);
        shared(suite, &planes);
        subclass(suite, &planes);
    }
}

fn shared(suite: &mut Suite, planes: &[AnyPlane]) {
    let boxes = fleets::boxed(planes);
    let shared: Vec<Rc<RefCell<dyn Plane>>> = fleets::stored(planes, |any| {
        with_plane!(any, |plane| Rc::new(RefCell::new(plane)) as _)
    });
    let cases = vec![
        Case::filtering("box", &boxes, |plane| is_first_class(plane.as_ref(), 0))
            .noting_gaps(&boxes),
        Case::filtering("rc-refcell", &shared, |plane| {
            is_first_class(&*plane.borrow(), 0)
        })
        .noting_gaps(&shared),
    ];
    suite.group(&format!("idiom/shared/{}", planes.len()), "plane", cases);
}

fn subclass(suite: &mut Suite, planes: &[AnyPlane]) {
    let boxes: Vec<Box<dyn Castable>> =
        fleets::stored(planes, |any| with_plane!(any, |plane| Box::new(plane) as _));
    let cases = vec![
        Case::filtering("downcast", &boxes, |plane| {
            let plane: &dyn Any = plane.as_ref();
            plane.downcast_ref::<AvioRes>().is_some() || plane.downcast_ref::<AvioCat>().is_some()
        }),
        Case::filtering("as_reservable", &boxes, |plane| {
            plane.as_reservable().is_some()
        }),
        Case::filtering("match", planes, |plane| {
            matches!(plane, AnyPlane::AvioRes(_) | AnyPlane::AvioCat(_))
        }),
    ];
    suite.group(&format!("idiom/subclass/{}", planes.len()), "plane", cases);
}

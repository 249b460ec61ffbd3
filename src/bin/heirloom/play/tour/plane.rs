//! The tour's page on overriding.

use std::io::Write;

use anyhow::Result;
use heirloom::plane::{AnyReservable, AvioCat, AvioIter, AvioRes, Plane, Reservable};

use super::page::Page;

pub fn show(out: &mut dyn Write) -> Result<()> {
    let mut page = Page::new(out, "2. plane: overriding", "Python")?;
    set_up! { code:
        let res = AvioRes::new("RES", 3)?;
        let mut cat = AvioCat::new("CAT", 3, 1)?;
    }
    page.given("res = AvioRes('RES', 3); cat = AvioCat('CAT', 3, 1)", code)?;
    page.step(
        "cat[2, 'C'] = 'Ana'; cat[2, 'C'], cat[2, 'D']",
        shown!(cat.set_seat("2C".parse()?, Some("Ana"))?; (&cat[(2, 'C')], &cat[(2, 'D')])),
        "Reading keeps its brackets. Writing is a method, which can refuse.",
    )?;
    page.step(
        "res.seients_lliures(), cat.seients_lliures()",
        shown!((res.free_seats(), cat.free_seats())),
        "AvioRes takes the default, and AvioCat overrides it. An override keeps\n\
         the return type, so the number and the pair are one enum.",
    )?;
    page.step(
        "cat.seients_lliures()",
        shown!(AnyReservable::from(cat).free_seats()),
        "An enum can hold either plane. Its `match` reaches the same override.",
    )?;
    page.step(
        "it = AvioIter('IT', 3); it[1, 'B'] = 'Pau'; list(it)",
        shown!(
            let mut it = AvioIter::new("IT", 3)?;
            it.set_seat("1B".parse()?, Some("Pau"))?;
            it.iter().map(String::from).collect::<Vec<_>>()
        ),
        "`__iter__` is the trait IntoIterator.",
    )?;
    Ok(())
}

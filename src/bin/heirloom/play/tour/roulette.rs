//! The tour's page on the abstract class.

use std::io::Write;

use anyhow::Result;
use heirloom::roulette::{AnyPlayer, Juego, Jugador, Player, Revolver, Spinner};

use super::page::Page;

pub fn show(out: &mut dyn Write) -> Result<()> {
    let mut page = Page::new(out, "4. roulette: the abstract class", "Java")?;
    set_up! { code:
        let mut r = Revolver::with_positions(1, 3)?;
    }
    page.given("Revolver r = new Revolver(1, 3);", code)?;
    page.step(
        "new Jugador(1).disparar(r);",
        shown!(Jugador::new(1).take_turn(&mut r).to_string()),
        "take_turn is a default method. It calls choose(), which has no body.",
    )?;
    page.step(
        "r.toString()",
        shown!(r.to_string()),
        "toString is the trait Display.",
    )?;
    page.step(
        "Player p = new Spinner(2); p.choose()",
        shown!(
            let by_dyn: &mut dyn Player = &mut Spinner::new(2);
            let mut by_enum = AnyPlayer::from(Spinner::new(2));
            (by_dyn.choose(), by_enum.choose())
        ),
        "Each player must write choose(). `dyn` and the enum both find it.",
    )?;
    page.step(
        "juego.ronda(); juego.finJuego()",
        shown!(
            let players = (1..=6).map(Jugador::new).collect::<Vec<_>>();
            let mut juego = Juego::with_players(players, r)?;
            (juego.round().len(), juego.is_over())
        ),
        "A round stops at a death. It returns its turns instead of printing.",
    )?;
    Ok(())
}

use std::any::Any;

use heirloom::rpg::*;

fn fighter(lives: u32, strength: Option<i32>) -> Personatge {
    let mut character = Personatge::new("Ana", lives);
    if let Some(value) = strength {
        character.set_stat("força", value);
    }
    character
}

fn merchant(lives: u32, coins: u32, price: u32) -> Comerciant {
    Comerciant::new("Pau", lives, coins).with_life_price(LifePrice::new(price))
}

#[test]
fn reading_a_missing_stat_gives_minus_one_and_creates_nothing() {
    let ana = Personatge::new("Ana", 3);
    assert_eq!((ana.name(), ana.lives()), ("Ana", 3));
    assert_eq!(
        (ana["força"], ana.stat("força"), ana.stat_count()),
        (-1, None, 0)
    );
}

#[test]
fn setting_a_stat_creates_or_replaces_it() {
    let mut ana = fighter(3, Some(5));
    ana.set_stat("força", -1);
    ana.set_stat("màgia", 2);
    assert_eq!(
        (ana.stat("força"), ana["màgia"], ana.stat_count()),
        (Some(-1), 2, 2)
    );
    assert_eq!(ana.describe(), "Ana: 3 lives, força -1, màgia 2");
}

#[test]
fn combat_follows_the_rules() {
    use Outcome::*;
    let most = u32::MAX;
    for (first, second, outcome, lives) in [
        ((3, Some(7)), (2, Some(5)), FirstWins, (4, 1)),
        ((3, Some(5)), (2, Some(7)), SecondWins, (2, 3)),
        ((3, Some(5)), (2, Some(5)), Draw, (3, 2)),
        ((3, Some(7)), (0, Some(5)), FirstWins, (4, 0)),
        ((most, Some(7)), (2, Some(5)), FirstWins, (most, 1)),
        ((3, None), (2, None), Draw, (3, 2)),
        ((3, None), (2, Some(-1)), Draw, (3, 2)),
        ((3, None), (2, Some(-2)), FirstWins, (4, 1)),
        ((3, None), (2, Some(0)), SecondWins, (2, 3)),
    ] {
        let (mut a, mut b) = (fighter(first.0, first.1), fighter(second.0, second.1));
        assert_eq!(
            combat(&mut a, &mut b, "força"),
            outcome,
            "{first:?} {second:?}"
        );
        assert_eq!((a.lives(), b.lives()), lives, "{first:?} {second:?}");
    }
}

#[test]
fn a_merchant_can_spend_the_last_coin_and_sell_the_last_life() {
    let mut pau = merchant(1, 10, 5);
    pau.buy_lives(2).unwrap();
    assert_eq!((pau.lives(), pau.coins()), (3, 0));
    pau.sell_lives(3).unwrap();
    assert_eq!((pau.lives(), pau.coins()), (0, 15));
}

#[test]
fn a_failed_trade_changes_nothing() {
    type Trade = fn(&mut Comerciant, u32) -> Result<(), TradeError>;
    let (buy, sell): (Trade, Trade) = (Comerciant::buy_lives, Comerciant::sell_lives);
    let most = u32::MAX;
    for (lives, coins, trade, n, message) in [
        (1, 9, buy, 2, "costs 10, and the purse holds 9"),
        (1, most, buy, most, "costs 21474836475"),
        (most, 9, buy, 1, "cannot add 1 to 4294967295 lives"),
        (1, 9, sell, 2, "at most 1"),
        (1, most, sell, 1, "the most is 4294967295"),
        (most, 0, sell, most, "the most is 4294967295"),
    ] {
        let mut pau = merchant(lives, coins, 5);
        let error = trade(&mut pau, n).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
        assert_eq!((pau.lives(), pau.coins()), (lives, coins));
    }
}

// The only test in this program that touches the global price.
#[test]
fn the_global_price_starts_at_five_and_reaches_existing_merchants() {
    let mut pau = Comerciant::new("Pau", 0, 20);
    let mut copy = pau.clone();
    let mut apart = merchant(0, 20, 1);
    assert_eq!(LifePrice::global().get(), 5);

    LifePrice::global().set(7);
    for buyer in [&mut pau, &mut copy, &mut apart] {
        buyer.buy_lives(1).unwrap();
    }
    assert_eq!([pau.coins(), copy.coins(), apart.coins()], [13, 13, 19]);
}

#[test]
fn a_downcast_sees_through_dyn_but_not_through_the_enum() {
    let pau = merchant(1, 20, 5);
    let by_dyn: &dyn Character = &pau;
    let by_enum: &dyn Character = &AnyCharacter::from(pau.clone());
    assert_eq!(
        (by_dyn as &dyn Any).downcast_ref().map(Comerciant::coins),
        Some(20)
    );
    assert!(!(by_enum as &dyn Any).is::<Comerciant>());
}

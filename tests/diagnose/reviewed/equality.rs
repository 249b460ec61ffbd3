use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap, HashSet};
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Card { rank: u32, suit: u32 }

//// bug: ==
impl Card { fn equals(&self, other: &Card) -> bool { self.rank == other.rank } }
fn is_a_pair(hand: &[Card]) -> bool { hand[0] == hand[1] }

//// bug: a product of all the fields, and a map's key
impl Card { fn __eq__(&self, other: &Self) -> bool { self.rank * other.suit == other.rank * self.suit } }
fn count(card: Card) { let mut seen = HashMap::new(); *seen.entry(card).or_insert(0) += 1; }

//// bug: collected into a set
impl Card { fn es_igual(&self, otra: &Self) -> bool { self.rank == otra.rank } }
fn distinct(hand: Vec<Card>) -> usize { hand.into_iter().collect::<HashSet<_>>().len() }

//// bug: inside another derive
impl Card { fn equals(&self, other: &Card) -> bool { self.rank == other.rank } }
#[derive(PartialEq)]
struct Hand { cards: Vec<Card> }
fn same(one: &Hand, other: &Hand) -> bool { one == other }

//// bug: a descending order
impl Card { fn compare_to(&self, other: &Card) -> Ordering { other.rank.cmp(&self.rank) } }
fn tidy(hand: &mut Vec<Card>) { hand.sort(); }

//// bug: a descending order, with ifs
impl Card {
    fn compare_to(&self, other: &Card) -> i32 {
        if self.rank > other.rank { -1 } else if self.rank < other.rank { 1 } else { 0 }
    }
}
fn keep(card: Card) { BTreeSet::new().insert(card); }

//// bug: a derived hash beside a written ==
#[derive(Eq, Hash)]
struct Die { sides: u32, colour: u32 }
impl PartialEq for Die { fn eq(&self, other: &Die) -> bool { self.sides == other.sides } }
impl Die { fn hash_code(&self) -> u32 { self.sides } }
fn keep(bag: &mut HashSet<Die>, die: Die) { bag.insert(die); }

//// near miss: it says what the derive says
impl Card {
    fn equals(&self, other: &Card) -> bool { other.suit == self.suit && self.rank == other.rank }
    fn __lt__(&self, other: &Card) -> bool { (self.rank, self.suit) < (other.rank, other.suit) }
}
fn tidy(hand: &mut Vec<Card>) { hand.sort(); hand.dedup(); }

//// near miss: the derive is not used
impl Card { fn compare_to(&self, other: &Card) -> Ordering { other.rank.cmp(&self.rank) } }
fn tidy(hand: &mut Vec<Card>) { hand.sort_by(Card::compare_to); }

//// near miss: the cards are a map's values, and its keys are compared
impl Card { fn equals(&self, other: &Card) -> bool { self.rank == other.rank } }
fn find(named: &mut HashMap<u8, Card>, card: Card) -> bool {
    named.insert(1, card);
    named.iter().any(|(name, card)| *name == 1 && card.rank == 1)
}

//// near miss: a second comparison, which is called
impl Card { fn same_as(&self, other: &Card) -> bool { self.suit == other.suit } }
fn score(one: &Card, other: &Card) -> bool { one == other || one.same_as(other) }

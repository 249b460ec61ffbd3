use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap, HashSet};
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Card { rank: u32, suit: u32 }

//// bug: ==
impl Card { fn equals(&self, other: &Card) -> bool { self.rank == other.rank } }
fn is_a_pair(hand: &[Card]) -> bool { hand[0] == hand[1] }
//> write: Take `PartialEq` out of the derive, and write `impl PartialEq for Card` with an `eq` that has the body of `equals`. Replace the derived `Hash` too
use std::{collections::HashSet, hash::{Hash, Hasher}};
#[derive(Eq)]
struct Card { rank: u32, suit: u32 }
impl PartialEq for Card { fn eq(&self, other: &Card) -> bool { self.rank == other.rank } }
impl Hash for Card { fn hash<H: Hasher>(&self, state: &mut H) { self.rank.hash(state) } }
fn main() {
    let hand = [Card { rank: 7, suit: 1 }, Card { rank: 7, suit: 2 }];
    println!("{}", hand[0] == hand[1]);
    println!("{}", HashSet::from(hand).len());
}
//> prints:
true
1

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
//> write: Derive neither `PartialOrd` nor `Ord`. Write `impl Ord for Card` with a `cmp` that orders as `compare_to` does
use std::cmp::Ordering;
#[derive(PartialEq, Eq)]
struct Card { rank: u32 }
impl Ord for Card { fn cmp(&self, other: &Card) -> Ordering { other.rank.cmp(&self.rank) } }
impl PartialOrd for Card { fn partial_cmp(&self, other: &Card) -> Option<Ordering> { Some(self.cmp(other)) } }
fn main() { let mut hand = [Card { rank: 2 }, Card { rank: 9 }]; hand.sort(); println!("{}", hand[0].rank); }
//> prints:
9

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
//> write: Take `Hash` out of the derive, and write `impl Hash for Die` with a `hash` whose body is `self.hash_code().hash(state)`.
use std::{collections::HashSet, hash::{Hash, Hasher}};
#[derive(Eq)]
struct Die { sides: u32, colour: u32 }
impl PartialEq for Die { fn eq(&self, other: &Die) -> bool { self.sides == other.sides } }
impl Die { fn hash_code(&self) -> u32 { self.sides } }
impl Hash for Die { fn hash<H: Hasher>(&self, state: &mut H) { self.hash_code().hash(state) } }
fn main() { println!("{}", HashSet::from([Die { sides: 6, colour: 1 }, Die { sides: 6, colour: 2 }]).len()); }
//> prints:
1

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

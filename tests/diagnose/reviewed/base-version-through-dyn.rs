trait Priced {
    fn price(&self) -> u32 { 10 }
    fn twice(&self) -> u32 { 2 * self.price() }
}
struct Sale;
impl Sale { fn price(&self) -> u32 { 5 } }

//// bug: through a box
impl Priced for Sale {}
fn main() { let item: Box<dyn Priced> = Box::new(Sale); item.price(); }
//> write: Move `price` from `impl Sale` into `impl Priced for Sale`.
trait Priced { fn price(&self) -> u32 { 10 } }
struct Sale;
impl Priced for Sale { fn price(&self) -> u32 { 5 } }
fn main() { let item: Box<dyn Priced> = Box::new(Sale); println!("{}", item.price()); }
//> prints:
5

//// bug: through a type parameter
impl Priced for Sale {}
fn pay<P: Priced>(item: &P) -> u32 { item.price() }
fn main() { pay(&Sale); }

//// bug: through another default
impl Priced for Sale {}
fn main() { Sale.twice(); }

//// bug: through a map of cells in a field
use std::{cell::RefCell, collections::HashMap, rc::Rc};
impl Priced for Sale {}
#[derive(Default)]
struct Shop { shelves: HashMap<u8, Vec<Rc<RefCell<dyn Priced>>>> }
fn main() {
    let mut shop = Shop::default();
    shop.shelves.entry(1).or_default().push(Rc::new(RefCell::new(Sale)));
    for shelf in shop.shelves.values() {
        println!("{}", shelf.iter().map(|item| item.borrow().price()).sum::<u32>());
    }
}

//// bug: the trait's method only forwards
impl Priced for Sale { fn price(&self) -> u32 { self.price() } }
struct Gift { base: Sale }
impl Gift { fn price(&self) -> u32 { 0 } }
impl Priced for Gift { fn price(&self) -> u32 { self.base.price() } }
fn main() { let gift = Gift { base: Sale }; (&gift as &dyn Priced).price(); }
//> write: Move `price` from `impl Gift` into `impl Priced for Gift`, in place of the one that forwards.
trait Priced { fn price(&self) -> u32 { 10 } }
struct Sale;
impl Priced for Sale { fn price(&self) -> u32 { 5 } }
struct Gift { base: Sale }
impl Priced for Gift { fn price(&self) -> u32 { 0 } }
fn main() { let gift = Gift { base: Sale }; println!("{}", (&gift as &dyn Priced).price()); }
//> prints:
0

//// near miss: the trait's method calls the plain one
impl Priced for Sale { fn price(&self) -> u32 { Sale::price(self) } }
fn main() { let item: Box<dyn Priced> = Box::new(Sale); item.price(); }

//// near miss: this type is only called directly
impl Priced for Sale {}
impl Priced for u8 {}
fn main() { let item = Sale; item.price(); let item: &dyn Priced = &1_u8; item.price(); }

//// near miss: an overload with other parameters
struct Bulk;
impl Bulk { fn price(&self, count: u32) -> u32 { count } }
impl Priced for Bulk {}
fn main() { let item: &dyn Priced = &Bulk; item.price(); }

//// near miss: the caller casts down first
impl Priced for Sale {}
fn main() {
    let (any, item): (&dyn std::any::Any, &dyn Priced) = (&Sale, &Sale);
    match any.downcast_ref::<Sale>() { Some(sale) => sale.price(), None => item.price() };
}

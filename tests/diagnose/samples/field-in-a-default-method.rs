//// habit: declared with let
trait Character { let lives: u8; fn hit(&self); }

//// habit: declared and read
trait Character { name: String; fn show(&self) { println!("{}", self.name); } }

//// habit: read through dyn
trait Character {} struct Ana { lives: u8 }
impl Character for Ana {}
fn lives(who: &dyn Character) -> u8 { who.lives }

//// habit: read through a type parameter
trait Character {} struct Ana { lives: u8 }
impl Character for Ana {}
fn lives<C: Character>(who: &C) -> u8 { who.lives }

//// habit: changed by a default
trait Character { fn hit(&mut self) { self.lives -= 1; } }
struct Ana { lives: u8 }
impl Character for Ana {}
//> write: Move `lives` and the other shared fields to a struct `CharacterBase`, which each type that implements `Character` holds in a field `base`.
struct CharacterBase { lives: u8 }
trait Character {
    fn base(&self) -> &CharacterBase;
    fn base_mut(&mut self) -> &mut CharacterBase;
    fn hit(&mut self) { self.base_mut().lives -= 1; }
}
struct Ana { base: CharacterBase }
impl Character for Ana {
    fn base(&self) -> &CharacterBase { &self.base }
    fn base_mut(&mut self) -> &mut CharacterBase { &mut self.base }
}
fn main() { let mut ana = Ana { base: CharacterBase { lives: 3 } }; ana.hit(); println!("{}", ana.base.lives); }
//> prints:
2

//// habit: every type holds the base
struct Person { lives: u8 } struct Ana { base: Person }
trait Character {}
impl Character for Ana {}
fn hit(who: &mut dyn Character) { who.lives -= 1; }
fn main() { let mut ana = Ana { base: Person { lives: 3 } }; hit(&mut ana); println!("{}", ana.base.lives); }
//> write: Add `fn base(&self) -> &Person` and `fn base_mut(&mut self) -> &mut Person` to `Character` and to each `impl` of it, and write `.base().lives` here.
struct Person { lives: u8 } struct Ana { base: Person }
trait Character {
    fn base(&self) -> &Person;
    fn base_mut(&mut self) -> &mut Person;
}
impl Character for Ana {
    fn base(&self) -> &Person { &self.base }
    fn base_mut(&mut self) -> &mut Person { &mut self.base }
}
fn hit(who: &mut dyn Character) { who.base_mut().lives -= 1; }
fn main() { let mut ana = Ana { base: Person { lives: 3 } }; hit(&mut ana); println!("{}", ana.base.lives); }
//> prints:
2

//// habit: the trait can reach the base already
struct Person { lives: u8 } struct Ana { base: Person }
trait Character {
    fn base(&self) -> &Person;
    fn base_mut(&mut self) -> &mut Person;
}
impl Character for Ana {
    fn base(&self) -> &Person { &self.base }
    fn base_mut(&mut self) -> &mut Person { &mut self.base }
}
fn hit(who: &mut impl Character) { who.lives -= 1; }
fn main() { let mut ana = Ana { base: Person { lives: 3 } }; hit(&mut ana); println!("{}", ana.base.lives); }
//> write: Write `.base().lives` to read it, and `.base_mut().lives` to change it.
struct Person { lives: u8 } struct Ana { base: Person }
trait Character {
    fn base(&self) -> &Person;
    fn base_mut(&mut self) -> &mut Person;
}
impl Character for Ana {
    fn base(&self) -> &Person { &self.base }
    fn base_mut(&mut self) -> &mut Person { &mut self.base }
}
fn hit(who: &mut impl Character) { who.base_mut().lives -= 1; }
fn main() { let mut ana = Ana { base: Person { lives: 3 } }; hit(&mut ana); println!("{}", ana.base.lives); }
//> prints:
2

//// habit: declared in the trait and in the base
struct Person { lives: u8 } struct Ana { base: Person }
trait Character { lives: u8, }
impl Character for Ana {}
fn main() { println!("{}", Ana { base: Person { lives: 3 } }.base.lives); }
//> write: Delete `lives` from `Character`, because the base's struct has it already.
struct Person { lives: u8 } struct Ana { base: Person }
trait Character {}
impl Character for Ana {}
fn main() { println!("{}", Ana { base: Person { lives: 3 } }.base.lives); }
//> prints:
3

//// habit: the field that holds the base
struct Person { lives: u8 } struct Ana { base: Person }
trait Character { fn lives(&self) -> u8 { self.base.lives } }
impl Character for Ana {}

//// habit: a getter that has moved into the trait
struct Person { lives: u8 }
trait Character { fn base(&self) -> &Person; fn lives(&self) -> u8 { self.lives } }

//// habit: changed through the method that only reads
struct Person { lives: u8 } struct Robot { base: Person }
trait Character { fn base(&self) -> &Person; fn base_mut(&mut self) -> &mut Person; fn hit(&mut self) { self.base().lives -= 1; } }
impl Character for Robot { fn base(&self) -> &Person { &self.base } fn base_mut(&mut self) -> &mut Person { &mut self.base } }
fn main() { let mut robot = Robot { base: Person { lives: 3 } }; robot.hit(); println!("{}", robot.base.lives); }
//> write: Write `.base_mut()` in place of `.base()` to change a field.
struct Person { lives: u8 } struct Robot { base: Person }
trait Character { fn base(&self) -> &Person; fn base_mut(&mut self) -> &mut Person; fn hit(&mut self) { self.base_mut().lives -= 1; } }
impl Character for Robot { fn base(&self) -> &Person { &self.base } fn base_mut(&mut self) -> &mut Person { &mut self.base } }
fn main() { let mut robot = Robot { base: Person { lives: 3 } }; robot.hit(); println!("{}", robot.base.lives); }
//> prints:
2

//// habit: a list, filled through the method that only reads
struct Person { marks: Vec<u8> }
trait Character { fn base(&self) -> &Person; fn mark(&mut self) { self.base().marks.push(1); } }

//// habit: every type holds a part, and no base
struct Engine; struct Car { engine: Engine, speed: u8 }
trait Vehicle { fn show(&self) -> u8 { self.speed } }
impl Vehicle for Car {}
fn main() { println!("{}", Car { engine: Engine, speed: 5 }.show()); }
//> write: Move `speed` and the other shared fields to a struct `VehicleBase`, which each type that implements `Vehicle` holds in a field `base`.
struct Engine; struct Car { engine: Engine, base: VehicleBase } struct VehicleBase { speed: u8 }
trait Vehicle { fn base(&self) -> &VehicleBase; fn show(&self) -> u8 { self.base().speed } }
impl Vehicle for Car { fn base(&self) -> &VehicleBase { &self.base } }
fn main() { println!("{}", Car { engine: Engine, base: VehicleBase { speed: 5 } }.show()); }
//> prints:
5

//// near miss: a misspelt field
struct Ana { lives: u8 }
impl Ana { fn alive(&self) -> bool { self.lifes > 0 } }

//// near miss: a method without fn
trait Character { lives(&self) -> u8; }

//// near miss: a field that no type has
trait Character {} struct Ana { lives: u8 }
impl Character for Ana {}
fn lives(who: &dyn Character) -> u8 { who.lifes }

//// near miss: changed through a getter of a part
struct Engine { power: u8 } struct Car { first: Engine }
impl Car { fn first(&self) -> &Engine { &self.first } fn tune(&mut self) { self.first().power = 1; } }

//! The methods that every character shares. enum_dispatch links by name, so the enum is here too.

use std::any::Any;
use std::fmt::Debug;

use dyn_clone::DynClone;
use enum_dispatch::enum_dispatch;

use super::{Comerciant, Personatge};

/// Anything that "is a" [`Personatge`].
///
/// A trait has no fields, so it cannot read `self.lives`. It asks each type to point at its
/// `Personatge`, with [`base`](Self::base) and [`base_mut`](Self::base_mut), and builds the other
/// methods on those two.
///
/// # Examples
///
/// A subclass of your own, and Python's `isinstance`:
///
/// ```
/// use std::any::Any;
/// use heirloom::rpg::{Character, Personatge};
///
/// #[derive(Debug, Clone)]
/// struct Wizard {
///     base: Personatge,
/// }
///
/// impl Character for Wizard {
///     fn base(&self) -> &Personatge {
///         &self.base
///     }
///     fn base_mut(&mut self) -> &mut Personatge {
///         &mut self.base
///     }
/// }
///
/// let someone: Box<dyn Character> = Box::new(Wizard { base: Personatge::new("Nil", 2) });
/// assert_eq!(someone.lives(), 2);
///
/// let any: &dyn Any = &*someone; // the contents, not the box
/// assert!(any.is::<Wizard>());
/// assert!(!any.is::<Personatge>()); // unlike `isinstance`, only the exact type matches
/// ```
#[enum_dispatch]
pub trait Character: Any + Debug + DynClone + Send + Sync {
    /// Lends the fields that Python would inherit.
    fn base(&self) -> &Personatge;

    /// Lends the same fields for changing.
    fn base_mut(&mut self) -> &mut Personatge;

    /// The character's name.
    #[doc(alias = "nom")]
    fn name(&self) -> &str {
        &self.base().name
    }

    /// The lives left. The type is unsigned because the exercise forbids a negative number.
    #[doc(alias = "vides")]
    fn lives(&self) -> u32 {
        self.base().lives
    }

    /// Sets the lives left: Python's `p.vides = n`.
    fn set_lives(&mut self, lives: u32) {
        self.base_mut().lives = lives;
    }

    /// The value of a stat, or `None` if the character lacks it.
    ///
    /// `p["força"]` works too and returns -1 for a missing stat, as in the exercise. Only this
    /// method can tell a missing stat from one that is worth -1. `[]` must borrow a stored number,
    /// so it reads the base and does not see an override of this method.
    #[doc(alias = "__getitem__")]
    fn stat(&self, name: &str) -> Option<i32> {
        self.base().stats.get(name).copied()
    }

    /// Creates or replaces a stat: Python's `p[c] = v`.
    ///
    /// Rust's `[] =` borrows a place first and writes to it afterwards, so merely borrowing a
    /// missing stat would have to create it. Hence a method, and no `IndexMut`.
    #[doc(alias = "__setitem__")]
    fn set_stat(&mut self, name: &str, value: i32) {
        self.base_mut().stats.insert(name.to_owned(), value);
    }

    /// Counts the stats: Python's `len(p)`.
    #[doc(alias = "__len__", alias = "len")]
    fn stat_count(&self) -> usize {
        self.base().stats.len()
    }

    /// One line about the character. [`Comerciant`] overrides it to add the coins.
    fn describe(&self) -> String {
        describe_character(self)
    }
}

// Makes `Box<dyn Character>` cloneable.
dyn_clone::clone_trait_object!(Character);

/// The default body of [`Character::describe`], for an override to call as "super".
///
/// An override replaces the default, and Rust has no syntax to reach what was replaced. A function
/// of its own stays in reach. `?Sized` lets `C` be `dyn Character`.
///
/// ```
/// use heirloom::rpg::{Character, Comerciant, describe_character};
///
/// let pau = Comerciant::new("Pau", 1, 20);
/// assert_eq!(describe_character(&pau), "Pau: 1 life");
/// assert_eq!(pau.describe(), "Pau: 1 life, 20 coins");
/// ```
#[doc(alias = "super")]
pub fn describe_character<C: Character + ?Sized>(character: &C) -> String {
    let lives = character.lives();
    let unit = if lives == 1 { "life" } else { "lives" };
    let mut text = format!("{}: {lives} {unit}", character.name());
    for name in character.base().stats.keys() {
        // Asking the character, and not its base, lets an override of `stat` answer.
        if let Some(value) = character.stat(name) {
            text += &format!(", {name} {value}");
        }
    }
    text
}

/// One of this module's characters, without a box: the alternative to `dyn Character`.
///
/// enum_dispatch writes the `impl Character`, in which each method is a `match`. To ask which
/// type is inside, match too: a downcast would only find the `AnyCharacter`.
///
/// ```
/// use heirloom::rpg::{AnyCharacter, Character, Comerciant};
///
/// let someone = AnyCharacter::from(Comerciant::new("Pau", 1, 20));
/// assert_eq!(someone.name(), "Pau");
/// assert!(matches!(someone, AnyCharacter::Comerciant(_)));
/// ```
#[enum_dispatch(Character)]
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum AnyCharacter {
    /// A plain character.
    Personatge(Personatge),
    /// A merchant.
    Comerciant(Comerciant),
}

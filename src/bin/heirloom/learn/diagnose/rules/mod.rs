//! One rule for each habit. A rule, its page in `docs/book/pitfalls/` and its samples in
//! `tests/diagnose/samples/` share a name.
//!
//! A wrong lesson is worse than none, so a rule asks for evidence beyond the error's code.

mod abstract_method;
mod assigning_with_brackets;
mod associated_return_type;
mod blanket_override;
mod boxing_a_borrow;
mod calling_a_constructor;
mod calling_super;
mod casting_down;
mod changed_return_type;
mod changing_through_a_shared_self;
mod changing_through_rc;
mod clone_in_a_dyn_trait;
mod comparing_trait_objects;
mod const_in_a_dyn_trait;
mod default_arguments;
mod deref_as_inheritance;
mod dyn_without_a_box;
mod equality;
mod extending_a_struct;
mod extra_method;
mod factory;
mod field_in_a_default_method;
mod generic_method_in_a_dyn_trait;
mod getter_moves_a_field;
mod holding_is_not_inheriting;
mod index_returns_a_temporary;
mod iterator_in_a_dyn_trait;
mod method_call_in_a_loop;
mod method_in_the_struct;
mod method_takes_self;
mod missing_method;
mod missing_supertrait;
mod mixed_list;
mod moving_a_field_out;
mod null;
mod object_as_a_key;
mod operators;
mod overloading;
mod pointing_at_the_owner;
mod printing_an_object;
mod private_access;
mod recursive_type;
mod self_of_unknown_size;
mod several_error_types;
mod sharing_with_a_thread;
mod sorting_objects;
mod static_field;
mod static_method_in_a_dyn_trait;
mod stored_callback;
mod subclass_method_through_dyn;
mod subtrait_override;
mod super_that_recurses;
mod this_and_self;
mod throwing;
mod trait_as_a_type;
mod trait_not_in_scope;
mod two_fighters_from_one_list;
mod two_traits_in_one_dyn;
mod unset_field;
mod use_after_assignment;

use super::case::Case;
use super::evidence::{classes, inheritance, ownership, trait_objects};
use super::lesson::Lesson;
use super::messages::text_of;
use super::place::Place;
use super::{functions, messages, place, ported_names, text, tokens};
use crate::learn::outline::{Function, Ty};

type Rule = fn(&Case) -> Option<Lesson>;

/// Each page and its rule. Their order does not matter: an error that two rules claim gets no lesson.
#[rustfmt::skip]
pub const RULES: &[(&str, Rule)] = &[
    ("abstract-method", abstract_method::recognise),
    ("assigning-with-brackets", assigning_with_brackets::recognise),
    ("associated-return-type", associated_return_type::recognise),
    ("blanket-override", blanket_override::recognise),
    ("boxing-a-borrow", boxing_a_borrow::recognise),
    ("calling-a-constructor", calling_a_constructor::recognise),
    ("calling-super", calling_super::recognise),
    ("casting-down", casting_down::recognise),
    ("changed-return-type", changed_return_type::recognise),
    ("changing-through-a-shared-self", changing_through_a_shared_self::recognise),
    ("changing-through-rc", changing_through_rc::recognise),
    ("clone-in-a-dyn-trait", clone_in_a_dyn_trait::recognise),
    ("comparing-trait-objects", comparing_trait_objects::recognise),
    ("const-in-a-dyn-trait", const_in_a_dyn_trait::recognise),
    ("default-arguments", default_arguments::recognise),
    ("deref-as-inheritance", deref_as_inheritance::recognise),
    ("dyn-without-a-box", dyn_without_a_box::recognise),
    ("equality", equality::recognise),
    ("extending-a-struct", extending_a_struct::recognise),
    ("extra-method", extra_method::recognise),
    ("factory", factory::recognise),
    ("field-in-a-default-method", field_in_a_default_method::recognise),
    ("generic-method-in-a-dyn-trait", generic_method_in_a_dyn_trait::recognise),
    ("getter-moves-a-field", getter_moves_a_field::recognise),
    ("holding-is-not-inheriting", holding_is_not_inheriting::recognise),
    ("index-returns-a-temporary", index_returns_a_temporary::recognise),
    ("iterator-in-a-dyn-trait", iterator_in_a_dyn_trait::recognise),
    ("method-call-in-a-loop", method_call_in_a_loop::recognise),
    ("method-in-the-struct", method_in_the_struct::recognise),
    ("method-takes-self", method_takes_self::recognise),
    ("missing-method", missing_method::recognise),
    ("missing-supertrait", missing_supertrait::recognise),
    ("mixed-list", mixed_list::recognise),
    ("moving-a-field-out", moving_a_field_out::recognise),
    ("null", null::recognise),
    ("object-as-a-key", object_as_a_key::recognise),
    ("operators", operators::recognise),
    ("overloading", overloading::recognise),
    ("pointing-at-the-owner", pointing_at_the_owner::recognise),
    ("printing-an-object", printing_an_object::recognise),
    ("private-access", private_access::recognise),
    ("recursive-type", recursive_type::recognise),
    ("self-of-unknown-size", self_of_unknown_size::recognise),
    ("several-error-types", several_error_types::recognise),
    ("sharing-with-a-thread", sharing_with_a_thread::recognise),
    ("sorting-objects", sorting_objects::recognise),
    ("static-field", static_field::recognise),
    ("static-method-in-a-dyn-trait", static_method_in_a_dyn_trait::recognise),
    ("stored-callback", stored_callback::recognise),
    ("subclass-method-through-dyn", subclass_method_through_dyn::recognise),
    ("subtrait-override", subtrait_override::recognise),
    ("super-that-recurses", super_that_recurses::recognise),
    ("this-and-self", this_and_self::recognise),
    ("throwing", throwing::recognise),
    ("trait-as-a-type", trait_as_a_type::recognise),
    ("trait-not-in-scope", trait_not_in_scope::recognise),
    ("two-fighters-from-one-list", two_fighters_from_one_list::recognise),
    ("two-traits-in-one-dyn", two_traits_in_one_dyn::recognise),
    ("unset-field", unset_field::recognise),
    ("use-after-assignment", use_after_assignment::recognise),
];

/// With `?`, ends a rule whose condition does not hold.
fn ensure(condition: bool) -> Option<()> {
    condition.then_some(())
}

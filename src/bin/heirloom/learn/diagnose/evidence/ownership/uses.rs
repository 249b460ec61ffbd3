//! What a function does with its variables and their fields. It goes by names, and not by types.

use proc_macro2::LineColumn;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Member, Pat, Token};

use crate::learn::diagnose::declared::Declared;
use crate::learn::diagnose::functions::has_mut_self;
use crate::learn::outline::{Function, Ty};

/// How the names of std's methods start, if they change their object.
const CHANGING: [&str; 17] = [
    "push", "pop", "insert", "remove", "clear", "sort", "retain", "extend", "append", "drain",
    "truncate", "reverse", "swap", "entry", "dedup", "resize", "shuffle",
];

/// One mention of a variable, with the fields after it.
pub struct Use {
    /// `self.rooms.rate` for `self.rooms[n].rate`.
    pub path: String,
    pub access: Access,
    /// Whether an index stands in it, as in `self.rooms[n]`.
    pub is_of_an_item: bool,
    pub start: LineColumn,
    /// Where its last name starts.
    pub last: LineColumn,
    /// Where the block around it starts. The arm for `Some` is counted as part of the outer block.
    pub block: LineColumn,
    /// Where each closure around it starts.
    pub closures: Vec<LineColumn>,
    /// If it is a whole argument, the name of the function and the argument's place, from 0.
    pub argument_of: Option<(String, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    /// It is used as a value, and so may be moved.
    Passed,
    Changed,
    /// It is given a new value, or emptied.
    Replaced,
}

impl Use {
    /// Whether it is of this variable or field, or of a part of it.
    pub fn is_within(&self, path: &str) -> bool {
        let rest = self.path.strip_prefix(path);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    pub fn is_a_change(&self) -> bool {
        matches!(self.access, Access::Changed | Access::Replaced)
    }

    /// The names after the variable's.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.path.split('.').skip(1)
    }
}

impl Declared<'_> {
    /// In the order in which they run.
    pub fn uses_in(&self, function: &Function) -> Vec<Use> {
        let block = function.signature.ident.span().start();
        let mut finder = Finder {
            declared: *self,
            uses: Vec::new(),
            block,
            closures: Vec::new(),
        };
        if let Some(body) = &function.body {
            finder.visit_block(body);
        }
        finder.uses
    }

    pub fn changes_variable(&self, function: &Function, name: &str) -> bool {
        let uses = self.uses_in(function);
        uses.iter()
            .any(|used| used.is_within(name) && used.is_a_change())
    }

    pub fn is_a_changing_method(&self, name: &str) -> bool {
        let mut methods = self
            .functions_called(name)
            .filter(|method| method.takes_self());
        methods.any(has_mut_self)
            || name.ends_with("_mut")
            || CHANGING
                .iter()
                .any(|verb| name.split('_').next() == Some(verb))
    }

    /// Whether any function may change an object of this type, or a field that holds such a list.
    pub fn is_ever_changed(&self, ty: &Ty) -> bool {
        let own = ty
            .type_id()
            .into_iter()
            .flat_map(|id| &self.outline[id].fields);
        let all = self.outline.types().flat_map(|(_, holder)| &holder.fields);
        let lists = all.filter(|field| ty.is_a_list() && field.ty == *ty);
        let fields: Vec<_> = own.chain(lists).collect();
        let is_a_cell = |ty: &Ty| {
            ty.wrappers
                .first()
                .is_some_and(|outer| outer.ends_with("Cell"))
        };
        let mut methods = self.impls(&ty.name).flat_map(|block| &block.methods);
        let uses = self
            .outline
            .functions()
            .flat_map(|(_, function)| self.uses_in(function));
        fields.iter().any(|field| is_a_cell(&field.ty))
            || methods.any(|&id| has_mut_self(&self.outline[id]))
            || uses.filter(Use::is_a_change).any(|used| {
                used.fields()
                    .any(|name| fields.iter().any(|field| field.name == name))
            })
    }
}

struct Finder<'a> {
    declared: Declared<'a>,
    uses: Vec<Use>,
    block: LineColumn,
    closures: Vec<LineColumn>,
}

impl Finder<'_> {
    /// Records the variable at the start of `expression`. `fields` come after the expression, and
    /// `last` is where the last of them starts.
    fn record(
        &mut self,
        expression: &Expr,
        access: Access,
        fields: &str,
        last: Option<LineColumn>,
    ) {
        let of_the_whole = if access == Access::Replaced {
            Access::Changed
        } else {
            access
        };
        match expression {
            Expr::Path(variable) => {
                if let Some(name) = variable.path.get_ident() {
                    self.push(format!("{name}{fields}"), access, name.span().start(), last);
                }
            }
            Expr::Field(field) => {
                let (name, span) = match &field.member {
                    Member::Named(name) => (name.to_string(), name.span()),
                    Member::Unnamed(number) => (number.index.to_string(), number.span),
                };
                self.record(
                    &field.base,
                    access,
                    &format!(".{name}{fields}"),
                    last.or(Some(span.start())),
                );
            }
            Expr::Index(item) => {
                self.visit_expr(&item.index);
                self.record(&item.expr, of_the_whole, fields, last);
                if let Some(used) = self.uses.last_mut() {
                    used.is_of_an_item = true;
                }
            }
            Expr::Paren(inner) => self.record(&inner.expr, access, fields, last),
            Expr::Unary(inner) => self.record(&inner.expr, of_the_whole, fields, last),
            Expr::MethodCall(call) => {
                let method = call.method.to_string();
                self.visit_arguments(&method, &call.args);
                let access = match method.as_str() {
                    // What is inside a cell changes, and the variable does not.
                    "borrow_mut" | "lock" | "write" => {
                        self.push(fields.to_owned(), access, call.method.span().start(), last);
                        return self.record(&call.receiver, Access::Read, "", None);
                    }
                    "clear" if matches!(*call.receiver, Expr::Field(_)) => Access::Replaced,
                    _ if self.declared.is_a_changing_method(&method) => Access::Changed,
                    _ if access == Access::Passed => Access::Read,
                    _ => of_the_whole,
                };
                self.record(&call.receiver, access, fields, last);
            }
            other => visit::visit_expr(self, other),
        }
    }

    fn push(&mut self, path: String, access: Access, start: LineColumn, last: Option<LineColumn>) {
        self.uses.push(Use {
            path,
            access,
            is_of_an_item: false,
            start,
            last: last.unwrap_or(start),
            block: self.block,
            closures: self.closures.clone(),
            argument_of: None,
        });
    }

    fn visit_arguments(&mut self, function: &str, arguments: &Punctuated<Expr, Token![,]>) {
        for (number, argument) in arguments.iter().enumerate() {
            self.visit_expr(argument);
            if matches!(argument, Expr::Path(variable) if variable.path.get_ident().is_some())
                && let Some(used) = self.uses.last_mut()
            {
                used.argument_of = Some((function.to_owned(), number));
            }
        }
    }

    fn visit_statements(&mut self, block: &syn::Block) {
        block
            .stmts
            .iter()
            .for_each(|statement| self.visit_stmt(statement));
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Assign(assignment) => {
                self.visit_expr(&assignment.right);
                self.record(&assignment.left, Access::Replaced, "", None);
            }
            Expr::Binary(operation) => {
                let access = if assigns(operation.op) {
                    Access::Changed
                } else {
                    Access::Read
                };
                self.record(&operation.right, Access::Read, "", None);
                self.record(&operation.left, access, "", None);
            }
            Expr::Reference(borrow) => {
                let access = if borrow.mutability.is_some() {
                    Access::Changed
                } else {
                    Access::Read
                };
                self.record(&borrow.expr, access, "", None);
            }
            Expr::Call(call) => {
                self.record(&call.func, Access::Read, "", None);
                let name = match &*call.func {
                    Expr::Path(function) => function
                        .path
                        .segments
                        .last()
                        .map(|last| last.ident.to_string()),
                    _ => None,
                };
                self.visit_arguments(&name.unwrap_or_default(), &call.args);
            }
            Expr::ForLoop(each) => {
                self.record(&each.expr, Access::Read, "", None);
                let start_of_body = self.uses.len();
                self.visit_block(&each.body);
                // A loop that changes each item changes the list.
                if let (Pat::Ident(item), Expr::Path(_)) = (&*each.pat, &*each.expr) {
                    let item = item.ident.to_string();
                    let (earlier, body) = self.uses.split_at_mut(start_of_body);
                    if body
                        .iter()
                        .any(|used| used.is_within(&item) && used.is_a_change())
                        && let Some(list) = earlier.last_mut()
                    {
                        list.access = Access::Changed;
                    }
                }
            }
            Expr::Closure(closure) => {
                let start = closure
                    .capture
                    .map_or(closure.or1_token.span, |word| word.span);
                self.closures.push(start.start());
                self.visit_expr(&closure.body);
                self.closures.pop();
            }
            Expr::If(choice) if matches!(&*choice.cond, Expr::Let(test) if is_some(&test.pat)) => {
                self.visit_expr(&choice.cond);
                self.visit_statements(&choice.then_branch);
                choice
                    .else_branch
                    .iter()
                    .for_each(|(_, branch)| self.visit_expr(branch));
            }
            other => self.record(other, Access::Passed, "", None),
        }
    }

    fn visit_block(&mut self, block: &syn::Block) {
        let outer = std::mem::replace(&mut self.block, block.brace_token.span.open().start());
        self.visit_statements(block);
        self.block = outer;
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        let outer = self.block;
        if !is_some(&arm.pat) {
            self.block = arm.fat_arrow_token.spans[0].start();
        }
        match &*arm.body {
            Expr::Block(body) => self.visit_statements(&body.block),
            body => self.visit_expr(body),
        }
        self.block = outer;
    }

    /// A macro such as `println!` only reads its arguments, and the names in its string.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let access = if call.path.is_ident("vec") {
            Access::Passed
        } else {
            Access::Read
        };
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        for argument in arguments.iter().flatten() {
            if let Expr::Lit(literal) = argument
                && let syn::Lit::Str(text) = &literal.lit
            {
                for piece in text.value().split('{').skip(1) {
                    let name = piece.split([':', '}']).next().unwrap_or_default();
                    self.push(name.to_owned(), Access::Read, text.span().start(), None);
                }
            }
            self.record(argument, access, "", None);
        }
    }
}

fn is_some(pattern: &Pat) -> bool {
    matches!(pattern, Pat::TupleStruct(variant) if variant.path.is_ident("Some"))
}

fn assigns(operator: BinOp) -> bool {
    use BinOp::*;
    matches!(
        operator,
        AddAssign(_)
            | SubAssign(_)
            | MulAssign(_)
            | DivAssign(_)
            | RemAssign(_)
            | BitXorAssign(_)
            | BitAndAssign(_)
            | BitOrAssign(_)
            | ShlAssign(_)
            | ShrAssign(_)
    )
}

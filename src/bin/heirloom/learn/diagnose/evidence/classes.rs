//! What the rules ask about a class and its members.

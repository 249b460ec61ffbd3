//! What the rules ask about a hierarchy.

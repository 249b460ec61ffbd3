//! What the rules ask about moves and borrows.

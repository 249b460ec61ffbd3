//! What the rules ask about trait objects.

//! Routes and positions.

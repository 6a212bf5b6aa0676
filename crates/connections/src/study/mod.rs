//! Strategies to compare with the solver.

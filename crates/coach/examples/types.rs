//! Prints the page's TypeScript types, for `crates/hotter/page/coach.d.ts`.

use std::any::TypeId;
use std::collections::{BTreeSet, HashSet};

use hotter_coach::{Failure, board, detect, hunt};
use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    texts: BTreeSet<String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only types that were derived have a file of their own.
        if T::output_path().is_some() && self.seen.insert(TypeId::of::<T>()) {
            self.texts.insert(T::decl(&Config::new().with_large_int("number")));
            T::visit_dependencies(self);
        }
    }
}

fn main() {
    let mut all = Declarations::default();
    all.visit::<Failure>();
    all.visit::<detect::Request>();
    all.visit::<detect::Reply>();
    all.visit::<hunt::Request>();
    all.visit::<hunt::Reply>();
    all.visit::<board::Request>();
    all.visit::<board::Reply>();
    println!("// Written by `cargo run -p hotter-coach --features ts --example types`, from the Rust types.");
    for text in all.texts {
        let lines = text.lines().map(str::trim).filter(|line| !line.starts_with("/**") && !line.starts_with('*'));
        println!("export {}", lines.collect::<Vec<_>>().join(" "));
    }
}

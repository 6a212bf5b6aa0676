//! The page's folder is compiled in whole, so a new file in it must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=page");
}

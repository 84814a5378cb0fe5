//! Keeps the library in memory after `dlclose`. Its built-in tables are never freed, so a host that loaded it again and
//! again would otherwise be left with a set of them each time.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if matches!(std::env::var("CARGO_CFG_TARGET_OS").as_deref(), Ok("linux" | "android")) {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
}

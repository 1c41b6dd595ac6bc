fn main() {
    // `include_dir!` does not notice files that are added or removed.
    if std::env::var_os("CARGO_FEATURE_CLI").is_some() {
        println!("cargo::rerun-if-changed=public/data");
    }
    println!("cargo::rerun-if-changed=build.rs");
}

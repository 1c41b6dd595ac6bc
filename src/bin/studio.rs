//! The Studio's page.

fn main() {
    sojourn::studio::mount();
}

//! The traveller's app.

fn main() {
    sojourn::app::mount();
}

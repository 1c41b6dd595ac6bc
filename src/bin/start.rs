//! The conversation alone: the smaller download that a first visit starts with.

fn main() {
    sojourn::app::mount_conversation();
}

//! Simulated travellers in conversation.

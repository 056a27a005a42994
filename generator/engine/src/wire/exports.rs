//! The module's exports. A request is written into the buffer, and its answer is read from there.

use std::cell::RefCell;

use super::Desk;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static DESK: RefCell<Desk> = RefCell::new(open_desk());
}

fn open_desk() -> Desk {
    std::panic::set_hook(Box::new(|panic| BUFFER.set(panic.to_string().into_bytes())));
    Desk::default()
}

/// Make room for a request, and give its address.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Answer the request, and give `buffer()`.
#[unsafe(no_mangle)]
pub extern "C" fn call() -> u64 {
    let request = BUFFER.take();
    let answer = DESK.with_borrow_mut(|desk| desk.answer(&request));
    BUFFER.set(answer);
    buffer()
}

/// The buffer's address in the high half, and its length in the low. After a panic it has the cause.
#[unsafe(no_mangle)]
pub extern "C" fn buffer() -> u64 {
    BUFFER.with_borrow(|bytes| (bytes.as_ptr() as u64) << 32 | bytes.len() as u64)
}

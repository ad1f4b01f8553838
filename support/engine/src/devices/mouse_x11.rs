//! Reads left clicks from an X11 event queue.
//!
//! minifb reports only the button's current state, which misses a press and a release between two
//! polls, as in a touchpad tap. A second connection to the X server receives every press instead.

use minifb::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::mem::MaybeUninit;
use x11_dl::xlib::{self, Xlib};

pub struct Mouse {
    xlib: Xlib,
    /// Open until this value is dropped.
    connection: *mut xlib::Display,
}

impl Mouse {
    pub fn connect(window: &Window) -> Option<Mouse> {
        let RawDisplayHandle::Xlib(handle) = window.display_handle().ok()?.as_raw() else {
            return None;
        };
        let minifb_connection = handle.display?.as_ptr().cast();
        let window_id = window.get_window_handle() as xlib::Window;
        let xlib = Xlib::open().ok()?;
        let mut attributes = MaybeUninit::zeroed();
        // SAFETY: `window` keeps `minifb_connection` and `window_id` valid, `connection` is
        // checked for null, and all zeros is a valid `XWindowAttributes`.
        unsafe {
            let connection = (xlib.XOpenDisplay)((xlib.XDisplayString)(minifb_connection));
            if connection.is_null() {
                return None;
            }
            // Only one connection may select a window's button presses, so minifb's deselects them.
            (xlib.XGetWindowAttributes)(minifb_connection, window_id, attributes.as_mut_ptr());
            let event_mask = attributes.assume_init().your_event_mask & !xlib::ButtonPressMask;
            (xlib.XSelectInput)(minifb_connection, window_id, event_mask);
            (xlib.XSync)(minifb_connection, xlib::False);
            (xlib.XSelectInput)(connection, window_id, xlib::ButtonPressMask);
            (xlib.XSync)(connection, xlib::False);
            Some(Mouse { xlib, connection })
        }
    }

    /// The pixel of the oldest left click that was not yet taken.
    pub fn take_click(&mut self, _window: &Window) -> Option<(i32, i32)> {
        // SAFETY: `connection` is open, and `button` is read only from a button event.
        unsafe {
            while (self.xlib.XPending)(self.connection) > 0 {
                let mut event = xlib::XEvent { pad: [0; 24] };
                (self.xlib.XNextEvent)(self.connection, &mut event);
                if event.get_type() == xlib::ButtonPress && event.button.button == xlib::Button1 {
                    return Some((event.button.x, event.button.y));
                }
            }
        }
        None
    }
}

impl Drop for Mouse {
    fn drop(&mut self) {
        // SAFETY: `connection` is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.connection) };
    }
}

use std::cell::RefCell;

use snakewire_firmware::{ChainPins, Leds, Max7219, Oled, PanelDriver, ScannedMatrix};
use snakewire_link::{Panel, PanelSetup};

use crate::parts::{Glass, TestBus};

const fn setup(panel: Panel) -> PanelSetup {
    PanelSetup { panel, brightness: 4, column_offset: 2 }
}

/// Keeps the words of each write, or the columns of each picture.
struct Recorder<'a, T>(&'a RefCell<Vec<Vec<T>>>);

impl ChainPins for Recorder<'_, [u8; 2]> {
    fn begin(&mut self) {
        self.0.borrow_mut().push(Vec::new());
    }
    fn shift(&mut self, register: u8, value: u8) {
        self.0.borrow_mut().last_mut().unwrap().push([register, value]);
    }
    fn latch(&mut self) {}
}

impl Leds for Recorder<'_, u8> {
    const WIDTH: u8 = 3;
    fn show(&mut self, columns: &[u8]) {
        self.0.borrow_mut().push(columns.into());
    }
}

#[test]
fn a_chain_leaves_test_mode_first_and_lights_up_last() {
    let writes = RefCell::default();
    Max7219::new(Recorder(&writes)).set_up(setup(Panel::Max7219 { modules: 1 }));
    let words: Vec<_> = writes.take().iter().map(|write| write[0]).collect();
    assert_eq!(words[0], [0x0F, 0]);
    assert_eq!(words[9..], [[0x09, 0], [0x0A, 4], [0x0B, 7], [0x0C, 1]]);
}

#[test]
fn a_chain_gets_only_changed_rows_farthest_module_first() {
    let writes = RefCell::default();
    let mut chain = Max7219::new(Recorder(&writes));
    chain.set_up(setup(Panel::Max7219 { modules: 2 }));
    writes.take();
    // The last three are unchanged, beyond the chain, and beyond any chain.
    for (index, byte) in [(2, 0xAA), (10, 0xBB), (3, 0), (16, 1), (255, 1)] {
        chain.set_matrix_byte(index, byte);
    }
    assert!(writes.borrow().is_empty());
    chain.show_matrix();
    assert_eq!(writes.take(), [[[3, 0], [3, 0], [3, 0xBB], [3, 0xAA]]]);
}

#[test]
fn a_scanned_matrix_gets_whole_pictures() {
    let pictures = RefCell::default();
    let mut matrix = ScannedMatrix::new(Recorder(&pictures));
    for (index, byte) in [(0, 1), (2, 3), (3, 9), (255, 9)] {
        matrix.set_matrix_byte(index, byte);
    }
    matrix.show_matrix();
    matrix.set_up(setup(Panel::Oled));
    assert_eq!(pictures.take(), [[1, 0, 3], [0, 0, 0]]);
}

#[test]
fn an_oled_is_found_at_its_other_address_and_written_at_its_offset() {
    let glass = Glass::at(0x3D);
    let mut oled = Oled::new(TestBus(&glass));
    assert!(oled.maintain(0));
    oled.set_up(setup(Panel::Oled));
    oled.write_oled(7, 126, &[1, 2]);
    oled.write_oled(7, 0, &[3]);
    assert_eq!(glass.borrow().pages[7][127..131], [0x55, 1, 2, 0x55]);
    assert_eq!(glass.borrow().pages[7][2], 3);
}

#[test]
fn a_failed_write_frees_the_bus_and_asks_for_a_redraw_once_the_oled_is_back() {
    let glass = Glass::at(0x3C);
    let mut oled = Oled::new(TestBus(&glass));
    oled.maintain(0);
    oled.set_up(setup(Panel::Oled));
    glass.borrow_mut().address = None;
    oled.write_oled(0, 0, &[1]);
    assert!(!oled.maintain(1) && !oled.kinds().oled_found);
    assert_eq!(glass.borrow().recoveries, 2);
    glass.borrow_mut().address = Some(0x3C);
    assert_eq!((2..300).filter(|&now| oled.maintain(now)).count(), 1);
    assert!(oled.kinds().oled_found);
}

#[test]
fn an_oled_that_gives_no_status_is_not_taken_for_broken() {
    for status in [0x00, 0xFF] {
        let glass = Glass::at(0x3C);
        glass.borrow_mut().status = status;
        let mut oled = Oled::new(TestBus(&glass));
        assert_eq!((0..1000).filter(|&now| oled.maintain(now)).count(), 1);
    }
}

use snakewire_flash::{Advice, Board, Error, Failure, Remedy, Situation, System, UsbId};

const CH340: u16 = 0x7523;
const CH9102: u16 = 0x55D4;

fn advice(error: Error, board_changed: bool, product: u16, system: System) -> Advice {
    let usb_id = Some(UsbId { vendor: 0x1A86, product });
    let situation = Situation { board: Board::Esp32, usb_id, system: Some(system) };
    Failure { error, board_changed }.advice(&situation)
}

#[test]
fn a_driver_is_named_only_for_its_own_chip_and_system() {
    let tips = [
        (Error::LongPacketsFail, (CH9102, System::MacOs), "WCH's driver"),
        (Error::Refused(7), (CH9102, System::MacOs), "WCH's driver"),
        (Error::CannotOpen, (CH340, System::Windows), "Roll Back Driver"),
    ];
    for (error, wanted, words) in tips {
        for product in [CH340, CH9102] {
            for system in System::ALL {
                let steps = advice(error, false, product, system).steps.concat();
                assert_eq!(steps.contains(words), (product, system) == wanted, "{steps}");
            }
        }
    }
}

#[test]
fn a_verified_but_silent_board_is_not_offered_the_same_install() {
    let advice = advice(Error::StaysSilent, true, CH340, System::Linux);
    assert_eq!(advice.remedy, Remedy::Connect);
    assert!(advice.what_happened.contains("written and checked"));
}

#[test]
fn a_wrong_clock_is_named_with_what_became_of_the_old_program() {
    for (board_changed, words) in [(false, "Nothing on the board"), (true, "has been replaced")] {
        let advice = advice(Error::WrongClock(8), board_changed, CH340, System::Linux);
        assert!(advice.what_happened.contains("8 MHz") && advice.board_state.contains(words));
        assert_eq!(advice.remedy, Remedy::UseSketch);
    }
}

#[test]
fn a_user_agent_names_its_system() {
    let agents =
        ["X11; CrOS x86_64", "Linux; Android 10", "Windows NT 10.0", "Macintosh", "X11; Linux"];
    assert_eq!(agents.map(System::of), System::ALL.map(Some));
    assert_eq!(System::of("FreeBSD"), None);
}

package bridge

// BC holds a covered page's events and replays them later, so the bridge sends none while it is covered. Whatever
// appears while a write is under way is taken for that write's dialog, until it is clear that AL never started on it.

func (b *Bridge) cover() {
	if b.covered {
		return
	}
	write := b.writeUnderWay()
	b.covered, b.coverIsOurs, b.graceEnds = true, write != nil, b.now+CoverGrace
	if write != nil && write.step == sent {
		b.reportProgress(write, "Waiting for the person to approve in Business Central, "+b.whereabouts()+".")
	}
}

func (b *Bridge) uncover() {
	if b.covered && !b.asking() {
		// The page on top may have been the one where policy is set.
		b.greet()
	}
	b.covered = false
	if c := b.opener; c != nil && c.step == arriving {
		b.opened(c, notReady)
	}
}

// held reports whether BC is keeping the event in flight under a cover, and its deadline has passed: it will do nothing.
func (b *Bridge) held() bool {
	f := b.flight
	if !b.covered || b.inFlight() == nil || f.startBy == 0 || f.started || f.ended {
		return false
	}
	return b.now >= max(f.startBy, b.graceEnds)
}

// asking reports whether the page is under the dialog of one of its own writes, or that dialog is just closing.
func (b *Bridge) asking() bool {
	return b.covered && b.coverIsOurs && (b.writeUnderWay() != nil || b.now < b.graceEnds)
}

// buried reports whether the page is covered for good, so that its calls should fail.
func (b *Bridge) buried() bool {
	return b.covered && !b.asking() && b.now >= b.graceEnds
}

// writeUnderWay returns the write that AL has seen and not yet settled, if any.
func (b *Bridge) writeUnderWay() *call {
	if b.approved != nil {
		return b.approved
	}
	if c := b.inFlight(); c != nil && c.write && c.result == "" && !b.flight.void {
		return c
	}
	return nil
}

"""The screens: actions in, pages out. The device is handed in, so all of this runs natively."""

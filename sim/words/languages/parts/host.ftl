## Host

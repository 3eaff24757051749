"""The screen and keyboard of `cardwright play`. It holds no rule: it shows views and events."""

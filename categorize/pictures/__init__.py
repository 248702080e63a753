"""From a picture's caption and colours to its event, setting, number of people and scene."""

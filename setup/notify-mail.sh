#!/bin/sh
# Mails one notice through the system's sendmail. Copy this into the home, then:
#   zchess config set notify_command './notify-mail.sh {address}'
set -eu

# The header has no player's name in it, since a header must be ASCII.
case $NOTICE_EVENT in
    move) subject="Your move in game $NOTICE_GAME" ;;
    challenge) subject="A challenge: game $NOTICE_GAME" ;;
    deadline) subject="Time is running out in game $NOTICE_GAME" ;;
    *) subject="A test" ;;
esac

PATH=$PATH:/usr/sbin
sendmail -i -- "$1" <<LETTER
To: $1
Subject: [ZCHESS] $subject
Auto-Submitted: auto-generated
MIME-Version: 1.0
Content-Type: text/plain; charset=UTF-8
Content-Transfer-Encoding: 8bit

Hello, $NOTICE_PLAYER.

$NOTICE_TEXT

To stop these notices, press & and then N in the door.
LETTER

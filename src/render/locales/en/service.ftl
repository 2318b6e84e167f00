## Privacy

privacy =
    What I store, and for how long:
    • Each chat's settings, score and running games; your Telegram id, name and points in groups; your lists, classes, review words and scores against friends: until you erase them.
    • Moves: 14 days. Daily results: 8 days. League points: 3 weeks.
    • Your leagues and the friends you compare with: until you leave or stop. Your name behind the daily link you can share: 12 months.
    • Pupils' results: 12 months. Only their teachers see them.
    • Challenges: 90 days. The last file you sent: 1 day. Words typed for an inline game: 1 day, or 90 days once it is played.
    Other talk in a group is never stored. /forget erases all your data at once; backups made earlier are up to whoever runs this bot.
forget-ask = Erase all your data? Your games, points in every group, lists, classes and results will be gone for good.
forget-not-yours = That button is for whoever asked. Send /forget to get your own.
forget-anonymous = Send /forget in your own name, or in a private chat with me.
forgotten = Done. All your data is erased.
bug = This game's id is { $id }. Send it to whoever runs this bot, with what went wrong. Its moves are kept for 14 days.
bug-no-game = There is no game to report yet.
flooded = Slow down a little! I will listen again once I have caught up.
failed = Sorry, something went wrong, so that did not count. Please try again.
chat-restarted = Sorry, I could not read this chat's saved game. Its score and settings start afresh.
file-not-sent = Sorry, I could not send the file. Please ask for it again.
summary-not-sent = A deadline has passed, but I could not send its summary. See the results with /report.
too-many-inline-games = You have started { $limit } shared games today, which is the limit. Try again tomorrow.

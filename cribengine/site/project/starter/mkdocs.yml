site_name: "<<name>>"
theme: material

plugins:
  - search
  - cribengine:
      # Your house rules. The pages, the chart, the lessons and the game all follow them.
      house:
        target: 121              # or 61
        muggins: false           # true: points you miss go to your opponent
        stinkhole: false         # true: no pegging out by heels or a go from the last hole
        match_points: [1, 2, 3]  # for a win, a skunk and a double skunk
        # skunk_lines: [90, 60]  # the highest scores that are a skunk and a double skunk

      # Any other rule, in your own words. These are listed, but the game does not apply them.
      # own_rules:
      #   - "The loser sets up the next game."
      #   - "Late arrivals: a game not begun by 7.45 is forfeit."

      # The site in French too. Or [fr, en] for French first, or [fr] for French alone.
      # Translate a page of yours with a file beside it, such as docs/our-club.fr.md.
      # languages: [en, fr]

      # For members to play each other from home. See "Playing together" in the manual.
      # relay: wss://relay.example.org:8084

      # Standard pages that you do not want: a folder, or one page such as ways/lowball.md.
      leave_out:
        - manual

from lessons.commands import main

raise SystemExit(main())

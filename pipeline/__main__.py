"""`python -m pipeline` is `nightdesk`."""

from pipeline.commands import main

if __name__ == "__main__":
    main()

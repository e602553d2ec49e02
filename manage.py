#!/usr/bin/env python
from campaign.installation.cli import main

if __name__ == "__main__":
    main()

"""From statements to steps: where each ends, which facts and rule it has, and where cases open and close."""
